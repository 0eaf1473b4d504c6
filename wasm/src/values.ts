// What kind of JavaScript value something is. These also hold for values from another realm, such
// as an iframe or a Jest sandbox, where `instanceof` does not.

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === "object" && value !== null;
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return isObject(value) && Number.isInteger(value["length"]) && (value["length"] as number) >= 0;
}

export function isBytes(value: unknown): value is Uint8Array {
  if (value instanceof Uint8Array) return true;
  return ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array";
}

/** The same bytes without a subclass's getters and methods, which could call the library. */
export function plainView(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}
