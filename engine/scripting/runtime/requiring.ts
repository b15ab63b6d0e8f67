// `require`: the engine's modules, a package's own files, and the files of the packages that it has declared.
import { decodeText } from "../../core/files.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { dependenciesOf, type Package } from "../packages/package.ts";
import type { LuaState } from "../vm/lua-state.ts";
import type { LuaFunction } from "../vm/values.ts";

interface Place {
  readonly holder: Package;
  readonly path: string;
}

function compileFile(state: LuaState, { holder, path }: Place): LuaFunction {
  const name = `${holder.id}/${path}`;
  // fengari does not skip a #! line as stock Lua does.
  return state.compile(decodeText(holder.source.files[path], name).replace(/^#/, "--"), `@${name}`);
}

function moduleNameOf(path: string): string {
  return path.replace(/(\/init)?\.lua$/, "").replaceAll("/", ".");
}

function findIn(holder: Package, name: string, asked: string): Place {
  const stem = name.replaceAll(".", "/");
  const paths = name === "" ? ["init.lua"] : [`${stem}.lua`, `${stem}/init.lua`];
  const path = paths.find((candidate) => Object.hasOwn(holder.source.files, candidate));
  if (path) return { holder, path };
  const modules = Object.keys(holder.source.files)
    .filter((file) => file.endsWith(".lua"))
    .map(moduleNameOf);
  const spelling = modules.find((module) => module.toLowerCase() === name.toLowerCase());
  const remedy = spelling ? ` Did you mean "${spelling}"? Case matters.` : suggestion(name, modules);
  throw new Refusal(`module "${asked}" not found: ${holder.id} has no ${paths[0]}.${remedy}`);
}

export class Requirer {
  private readonly loaded = new Map<string, unknown>();
  private readonly loading = new Set<string>();
  private readonly compiled = new Map<string, LuaFunction>();

  constructor(
    private readonly own: Package,
    private readonly findPackage: (id: string) => Package | undefined,
    private readonly openModule: (name: string) => unknown,
  ) {}

  get modules(): object[] {
    return [...this.loaded.values(), ...this.compiled.values()].filter((module) => module instanceof Object);
  }

  /** Throws a Refusal if one of the package's own files is not Lua. */
  precompile(state: LuaState, path: string): void {
    this.compiled.set(`${this.own.id}/${path}`, compileFile(state, { holder: this.own, path }));
  }

  /** Runs one of the package's own files as the first. */
  run(state: LuaState, path: string): void {
    state.callWithin(this.compiled.get(`${this.own.id}/${path}`) ?? compileFile(state, { holder: this.own, path }), []);
  }

  require(state: LuaState, name: string): unknown {
    if (name.startsWith("steading.")) {
      if (!this.loaded.has(name)) this.loaded.set(name, this.openModule(name.slice("steading.".length)));
      return this.loaded.get(name);
    }
    const asker = this.askerOf(state);
    if (state.libraries.has(name) && !Object.hasOwn(asker.source.files, `${name}.lua`))
      return state.libraries.get(name);
    const place = this.resolve(asker, name);
    const key = `${place.holder.id}/${place.path}`;
    if (this.loaded.has(key)) return this.loaded.get(key);
    if (this.loading.has(key)) throw new Refusal(`${key} is required while it is still loading. Break the circle.`);
    this.loading.add(key);
    try {
      const [module = true] = state.callWithin(this.compiled.get(key) ?? compileFile(state, place), [name, key]);
      this.loaded.set(key, module);
      return module;
    } finally {
      this.loading.delete(key);
    }
  }

  /** Inside a library, names are the library's own. */
  askerOf(state: LuaState): Package {
    const id = state.caller()?.file.split("/")[0] ?? this.own.id;
    if (id === this.own.id) return this.own;
    const isReachable = [...this.loaded.keys(), ...this.loading].some((key) => key.startsWith(`${id}/`));
    return (isReachable && this.findPackage(id)) || this.own;
  }

  private resolve(asker: Package, name: string): Place {
    const isWithin = (id: string) => name === id || name.startsWith(`${id}.`);
    const [declared] = dependenciesOf(asker)
      .filter((id) => id !== asker.id && isWithin(id))
      .sort((first, second) => second.length - first.length);
    if (declared !== undefined) {
      const holder = this.findPackage(declared);
      if (!holder) throw new Refusal(`module "${name}" not found: the optional package ${declared} is not loaded.`);
      return findIn(holder, name.slice(declared.length + 1), name);
    }
    const stem = name.replaceAll(".", "/");
    if (![`${stem}.lua`, `${stem}/init.lua`].some((path) => Object.hasOwn(asker.source.files, path))) {
      if (isWithin(asker.id)) return findIn(asker, name.slice(asker.id.length + 1), name);
      const prefixes = name.split(".").map((_, index, pieces) => pieces.slice(0, index + 1).join("."));
      const undeclared = prefixes.findLast((id) => this.findPackage(id));
      if (undeclared)
        throw new Refusal(`"${name}" belongs to ${undeclared}. Declare that under "requires" in addon.json.`);
    }
    return findIn(asker, name, name);
  }
}
