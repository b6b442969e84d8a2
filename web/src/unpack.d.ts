// What wasm-bindgen makes of `crates/unpack`.

export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Unpacker {
  static start(): Unpacker;
  readonly isWhole: boolean;
  push(packed: Uint8Array): Uint8Array;
  free(): void;
}
