// What the engine tells a player where there may be no content to take words from, as on the stop screen.
// They travel as English, between threads and from the launcher, and are recognised when they come to be shown.
import { fillTemplate, matchTemplate } from "./templates.ts";

/** `{reason}` and `{what}` may be filled with another of these. */
export const ENGINE_WORDS = {
  "founder.fault": "Founder {number}: {what} {reason}",
  "founder.field.age": "age",
  "founder.field.family": "family",
  "founder.field.given": "given",
  "founder.name_length": "must have from 1 to {most} characters.",
  "founder.too_many": "The population cannot be {population}, since there are {count} founders. Use at least {count}.",
  "founder.unprintable": "has a character that cannot be printed. Take it out.",
  "founder.young_household": "must be at least {age}, unless someone in their household is.",
  "founder.young_parent": "must be at least {age} to be a parent of {child}.",
  "founder.young_partner": "must be at least {age} to have a partner.",
  "key.alt": "Alt",
  "key.backspace": "Backspace",
  "key.ctrl": "Ctrl",
  "key.delete": "Delete",
  "key.down": "Down Arrow",
  "key.end": "End",
  "key.enter": "Enter",
  "key.escape": "Esc",
  "key.home": "Home",
  "key.insert": "Insert",
  "key.left": "Left Arrow",
  "key.pagedown": "Page Down",
  "key.pageup": "Page Up",
  "key.plus": "+",
  "key.right": "Right Arrow",
  "key.shift": "Shift",
  "key.space": "Space",
  "key.tab": "Tab",
  "key.up": "Up Arrow",
  "list.and": " and ",
  "package.case_clash": "{name} has two files called {path}, apart from case. Rename one.",
  "package.circle": "its dependencies form a circle. Remove one of them.",
  "package.code_page":
    '{name} has the path {path}, in a code page that the zip does not name. Unpack it and install the folder, or ask its author for a zip from "steading addon pack".',
  "package.compressed": "{name} is compressed in an unusual way. Unpack it, and install the folder.",
  "package.conflicts": "it conflicts with {id} {version}. Leave one of them out.",
  "package.damaged": "{name} is not a zip file, or is damaged. Download or pack it again.",
  "package.for_development": "it is a development package, and loads only under --development-addons.",
  "package.kept": "{name} does not start, so the installed {installed} is kept. {reason}",
  "package.link": "{name} holds a link, {path}. Ask its author for a zip of plain files.",
  "package.locked": "{name} needs a password. Unpack it, and install the folder.",
  "package.no_manifest": "{name} holds no {file}, so it is not a package. Choose another file.",
  "package.not_installed": "{name} cannot be installed: {reason}",
  "package.other_version": "it needs {id} {range}, and {version} is loaded. Update one of them.",
  "package.path_outside": "{name} has the path {path}, which leads outside it. Ask its author for a clean zip.",
  "package.path_unprintable":
    "{name} has the path {path}, with a control character in it. Ask its author to rename it.",
  "package.requires": "it requires {id} {range}, which is not loaded. Add that package, or mend its id.",
  "package.rival_conversion": "it replaces the base content, and so does {id}. Leave one of them out.",
  "package.several": "{name} holds {count} packages. Unpack it, and install each folder.",
  "package.too_large": "{name} is too large for a package, which may have 2,000 files and 32 MB. Take some out.",
  "package.twin": "{name} has the same id. Leave one of them out.",
  "package.unreadable": "{name} is not a zip file, or is damaged ({reason}). Download or pack it again.",
  "permission.app": "Start, save, load and delete games, switch addons on and off, and change settings and keys.",
  "permission.commands": "Change the world, as the player can.",
  "permission.rules": "Change how the world itself behaves. Its rules become part of each world that you play with it.",
  "recovery.advice": "The world is unharmed. Mend the file and save it, and this screen goes by itself.",
  "recovery.dismiss": "Carry on without it",
  "recovery.reload": "Reload the interface",
  "recovery.safe_mode": "Safe mode",
  "recovery.save": "Save the world",
  "recovery.saved": 'Saved as "{name}".',
  "recovery.title": "Part of the interface could not start",
  "save.broken": "{what} cannot be opened: {problem}. Load an earlier save or an autosave.",
  "save.called": 'The save "{name}"',
  "save.damaged": "{what} is damaged: it was cut short or changed. Load an earlier save or an autosave.",
  "save.foreign": "{what} is not a Steading save, or its start is damaged. Choose another file.",
  "save.in_the_way": '"{name}" is not a save that this game can open, so it is left as it is. Choose another name.',
  "save.lacks_content":
    "{what} uses content that is no longer defined. Without it, the world would lose {losses}. Put that back, or use --drop-missing to go on without it.",
  "save.last": "Its last save",
  "save.missing": 'There is no save "{name}".',
  "save.name_length": "A save's name needs from 1 to {most} characters.",
  "save.name_taken": 'There is already a save called "{name}". Choose another name.',
  "save.needs_pack":
    "{what} needs the content pack {packs}. Enable that, add it with --addon, or use --drop-missing to go on without it.",
  "save.needs_pack_for":
    "{what} needs the content pack {packs}. Without it, the world would lose {losses}. Enable that, add it with --addon, or use --drop-missing to go on without it.",
  "save.newer":
    "{what} was saved by a newer Steading (format {format}; this one reads up to {most}). Update the game to open it.",
  "save.no_world": "There is no world to save.",
  "save.open_elsewhere":
    "This world is open in another tab too. The two will go their own ways, and each keeps autosaves of its own.",
  "save.other_world": "Another world was chosen meanwhile.",
  "save.overtaken": "{what} was not opened, because another world was chosen meanwhile.",
  "save.this_world": "Under the new content, this world",
  "save.trail_lost": "The last moments of play before the game was closed could not be saved. {reason}",
  "save.trail_other_content": "The content has changed since.",
  "save.trail_other_version": "This version of the game plays them differently.",

  "save.unopened": "{what} cannot be opened: {reason}",
  "save_name.autosave": "autosave",
  "save_name.before_new_content": "before new content",
  "save_name.before_what_if": "before what if",
  "save_name.imported": "Imported",
  "save_name.otherwise": "otherwise",
  "save_name.recovered": "Recovered",
  "stop.export": "Export",
  "stop.export_label": "Export {name}",
  "stop.no_saves": "There are none yet.",
  "stop.no_webgl":
    "It draws with WebGL 2, which this browser lacks or has switched off. Switch on hardware acceleration in the browser's settings, update the graphics driver, or try another browser.",
  "stop.not_fetched": "Part of the game could not be fetched.",
  "stop.reload": "Reload",
  "stop.safe_mode": "Start in safe mode",
  "stop.safe_mode_advice": "Safe mode holds back every addon. From there you can open a save, or switch an addon off.",
  "stop.saves": "Your saves",
  "stop.silent": "The world is not answering",
  "stop.silent_advice": "A large one takes a while to make or load, and this screen then goes by itself.",
  "stop.title": "Steading has stopped",
  "stop.unlisted": "They cannot be listed from here. {reason}",
  "stop.unsaved": "{what}\nThe world could not be saved. {reason}",
  "storage.file_too_large": "{name} is larger than {megabytes} MB. Choose another file.",
  "storage.full": "The browser has no room left for this site. Export some saves, and delete them.",
  "storage.no_launcher": "The launcher does not answer. Start it again on the same port, and keep this page open.",
  "storage.unusable": "The browser's storage cannot be used ({reason}). Allow this site to store data.",
  "theme.parchment": "Parchment",
  "widget.close": "Close",
  "widget.close_label": "Close {title}",
  "widget.map": "Map",
} as const;

export type EngineKey = keyof typeof ENGINE_WORDS;

/** Those that a language has, with the same placeholders. */
export type EngineWords = Partial<Record<EngineKey, string>>;

export function isEngineKey(key: string): key is EngineKey {
  return Object.hasOwn(ENGINE_WORDS, key);
}

/** In English unless `words` has it. */
export function engineSays(
  key: EngineKey,
  values: Readonly<Record<string, string | number>> = {},
  words: EngineWords = {},
): string {
  return fillTemplate(words[key] ?? ENGINE_WORDS[key], values);
}

const NESTING = ["reason", "what"];

/** The longest first, since "Export {name}" would also take a sentence that only begins so. */
const KEYS = Object.keys(ENGINE_WORDS)
  .filter(isEngineKey)
  .sort((first, second) => ENGINE_WORDS[second].length - ENGINE_WORDS[first].length);

/** What `engineSays` gave in English, in other words. Any other text is given back as it is. */
export function retold(text: string, words: EngineWords): string {
  if (Object.keys(words).length === 0) return text;
  for (const key of KEYS) {
    const found = matchTemplate(ENGINE_WORDS[key], text);
    if (!found) continue;
    const values = Object.entries(found).map(
      ([name, value = ""]) => [name, NESTING.includes(name) ? retold(value, words) : value] as const,
    );
    return engineSays(key, Object.fromEntries(values), words);
  }
  return text;
}
