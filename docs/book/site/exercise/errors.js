// The compiler's errors in a verdict, and advice on those that only a browser gives.
const NO_CONVERSION = /wrong operand types|cannot convert from/;
const NO_TYPES_NAMED = /no matching overloaded function|return is not matching type/;
const WHOLE_NUMBER = /(?<![\w.[]|\de[+-])\d+(?![\w.\]])/;

export function errorsIn(message, file) {
  return [...message.matchAll(/([\w.]+):(\d+):\s*(.*)/g)]
    .filter(([, name]) => name === file)
    .map(([, , line, text]) => ({ line: Number(line), message: text }));
}

// How to fix the first int in a line of `source`, if it has one. Numbers that fill a vector may be ints.
function fixFor(line, source) {
  const code = line.replace(/\/\/.*|\b(vec|mat)[\dx]+\([\d\s,.-]*\)/g, "");
  const [number] = code.match(WHOLE_NUMBER) ?? [];
  if (number) return `write ${number}.0 for ${number}`;
  const name = code.match(/\w+/g)?.find((word) => new RegExp(`\\bint\\s+${word}\\b`).test(source));
  return name && `write float(${name}) for ${name}`;
}

// GLSL 3.30 turns an int into a float where it needs one. GLSL ES does not, and its errors do not say so.
export function conversionAdvice(errors, source) {
  for (const { line, message } of errors) {
    const fix = fixFor(source.split("\n")[line - 1] ?? "", source);
    const mixesTypes = NO_CONVERSION.test(message) && /\bint\b/.test(message) && /\bfloat\b/.test(message);
    if (mixesTypes || (fix && NO_TYPES_NAMED.test(message)))
      return `Line ${line} ${mixesTypes ? "mixes" : "may mix"} an int with a float. The desktop's GLSL converts the int for you, ` +
        `but a browser's does not: ${fix ?? "wrap it in float()"}, and likewise for any other.\n\n`;
  }
  return "";
}
