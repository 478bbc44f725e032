// Stands in for pako, which luby-transform imports. What we give it is packed already.

export function inflate() {
  throw new Error("pako is left out");
}

export const deflate = inflate;
