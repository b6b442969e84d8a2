// What wasm-bindgen makes of `crates/worker`.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function setLanguage(code: string, source: string): void;

export class Stepper {
  accept(parcel: Uint8Array): void;
  work(): boolean;
  parcel(): Uint8Array<ArrayBuffer> | undefined;
}

export class JobWorker {
  accept(parcel: Uint8Array): void;
}
