/** A stand-in for the browser’s storage, which refuses a record longer than `room`. */
export function storageOf(room = Infinity) {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new Error('quota');
      items.set(key, text);
    },
  };
}
