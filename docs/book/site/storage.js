// The book's entries in localStorage. Where a browser refuses to store, they last until the page is left.
const PREFIX = "surface-detail/";
const unsaved = new Map();

export function load(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is refused, so it holds nothing to remove.
  }
}

// Returns whether the text will still be there after a reload.
export function save(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
