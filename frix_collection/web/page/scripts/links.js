// The page's address, and the code that a link carries after its #.

let code = location.hash.slice(1);

export function address() {
  return location.protocol.startsWith("http") ? location.origin + location.pathname : "";
}

export function linkedCode() {
  const waiting = code;
  code = "";
  return waiting;
}

export function watchAddress() {
  addEventListener("hashchange", () => {
    code = location.hash.slice(1);
  });
}
