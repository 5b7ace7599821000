// CodeMirror, set up for GLSL.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const words = (text) => Object.fromEntries(text.split(/\s+/).map((word) => [word, true]));

function directive(stream) {
  stream.skipToEnd();
  return "meta";
}

// CodeMirror's own shader mode knows only the GLSL of WebGL 1.
const glsl = StreamLanguage.define(clike({
  name: "glsl",
  keywords: words(`break case const continue default discard do else flat for highp if in inout layout lowp mediump
    out precision return struct switch uniform while`),
  blockKeywords: words("do else for if struct switch while"),
  types: words(`void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4 mat2 mat3 mat4
    sampler2D sampler2DArray sampler3D samplerCube`),
  builtin: words(`abs acos all any asin atan ceil clamp cos cross degrees determinant dFdx dFdy distance dot exp exp2 floor
    fract fwidth inverse inversesqrt length log log2 max min mix mod normalize pow radians reflect round sign sin smoothstep
    sqrt step tan texelFetch texture textureGrad textureLod textureSize transpose`),
  atoms: words("true false"),
  hooks: { "#": directive },
}));

export function makeEditor(parent, text, { onChange, onCheck }) {
  function check() {
    onCheck();
    return true; // the key has been dealt with
  }
  const extensions = [
    glsl, syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(), indentUnit.of("    "),
    lineNumbers(), lintGutter(), highlightSpecialChars(), history(), EditorView.lineWrapping,
    keymap.of([{ key: "Mod-Enter", run: check }, { key: "Mod-s", run: check }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-label": "Your answer. Escape and then Tab leaves the editor." }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  const view = new EditorView({ parent, doc: text, extensions });
  return {
    // With no history, so that Undo cannot bring an older text back over it.
    open(doc) {
      view.setState(EditorState.create({ doc, extensions }));
    },
    // As one step that can be undone.
    replaceText(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of("full") });
    },
    markErrors(errors) {
      const { doc } = view.state;
      view.dispatch(setDiagnostics(view.state, errors.map(({ line, message }) => {
        const { from, to, text: code } = doc.line(Math.min(Math.max(line, 1), doc.lines));
        return { from: from + code.search(/\S|$/), to, message, severity: "error" };
      })));
    },
  };
}
