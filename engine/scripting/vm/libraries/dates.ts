// os.date and os.time. fengari's own ignore "!", count the days of the year from 0, and stop at 2038.
import type { State } from "fengari";
import { charge } from "../budget.ts";
import { fengari, lobject, meter } from "../internals.ts";
import { bytesOfLetters, bytesValue, lettersOf } from "../values.ts";
import { builtins, fail, give } from "./builtins.ts";
import { type Moment, strftime } from "./strftime.ts";

const { lua, lauxlib } = fengari;

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const LARGEST_FIELD = 2 ** 30;
const STEPS_A_DATE = 100;
const OUT_OF_RANGE = "time result cannot be represented in this installation";

function isSummerTime(date: Date): boolean {
  const offsetIn = (month: number) => new Date(new Date(date).setMonth(month, 1)).getTimezoneOffset();
  return date.getTimezoneOffset() < Math.max(offsetIn(0), offsetIn(6));
}

let zoneNames: Intl.DateTimeFormat | undefined;

function zoneAt(date: Date): string {
  zoneNames ??= new Intl.DateTimeFormat("en", { timeZoneName: "short" });
  return zoneNames.formatToParts(date).find(({ type }) => type === "timeZoneName")?.value ?? "";
}

function momentOf(date: Date, isUniversal: boolean): Moment {
  const minutesEast = isUniversal ? 0 : -date.getTimezoneOffset();
  const shown = new Date(date.getTime() + minutesEast * MINUTE);
  return {
    year: shown.getUTCFullYear(),
    month: shown.getUTCMonth() + 1,
    day: shown.getUTCDate(),
    hour: shown.getUTCHours(),
    min: shown.getUTCMinutes(),
    sec: shown.getUTCSeconds(),
    wday: shown.getUTCDay() + 1,
    yday: (shown.getTime() - new Date(shown).setUTCMonth(0, 1)) / DAY + 1,
    minutesEast,
    zone: () => (isUniversal ? "GMT" : zoneAt(date)),
  };
}

function fieldsOf(date: Date, isUniversal: boolean) {
  const { year, month, day, hour, min, sec, wday, yday } = momentOf(date, isUniversal);
  return { year, month, day, hour, min, sec, wday, yday, isdst: !isUniversal && isSummerTime(date) };
}

function date(thread: State): number {
  const [, bang, format] = /^(!?)(.*)$/s.exec(lettersOf(lauxlib.luaL_optstring(thread, 1, "%c"))) ?? [];
  const when = new Date(lua.lua_isnoneornil(thread, 2) ? Date.now() : lauxlib.luaL_checkinteger(thread, 2) * 1000);
  if (Number.isNaN(when.getTime())) fail(thread, OUT_OF_RANGE);
  charge(STEPS_A_DATE + 4 * format.length);
  if (format === "*t") return give(thread, fieldsOf(when, bang === "!"));
  const text = strftime(format, momentOf(when, bang === "!"), (rest) =>
    lauxlib.luaL_argerror(thread, 1, bytesOfLetters(`invalid conversion specifier '${rest}'`)),
  );
  meter.check_length(thread, text.length);
  lobject.pushobj2s(thread, bytesValue(bytesOfLetters(text)));
  return 1;
}

function fieldAt(thread: State, name: string, usual?: number): number {
  const isAbsent = lua.lua_getfield(thread, 1, name) === lua.LUA_TNIL;
  const value = isAbsent ? usual : lua.lua_tointegerx(thread, -1);
  lua.lua_settop(thread, 1);
  if (value === undefined) return fail(thread, `field '${name}' missing in date table`);
  if (value === false) return fail(thread, `field '${name}' is not an integer`);
  if (Math.abs(Number(value)) >= LARGEST_FIELD) fail(thread, `field '${name}' is out-of-bound`);
  return Number(value);
}

function time(thread: State): number {
  if (lua.lua_isnoneornil(thread, 1)) return give(thread, Math.floor(Date.now() / 1000));
  lauxlib.luaL_checktype(thread, 1, lua.LUA_TTABLE);
  charge(STEPS_A_DATE);
  const [sec, min, hour] = [fieldAt(thread, "sec", 0), fieldAt(thread, "min", 0), fieldAt(thread, "hour", 12)];
  const [day, month, year] = ["day", "month", "year"].map((name) => fieldAt(thread, name));
  // Date's constructor would take the year 50 for 1950.
  const when = new Date(2000, 0, 1, 12);
  when.setFullYear(year, month - 1, day);
  when.setHours(hour, min, sec);
  if (lua.lua_getfield(thread, 1, "isdst") !== lua.LUA_TNIL)
    when.setTime(when.getTime() + (Number(isSummerTime(when)) - Number(lua.lua_toboolean(thread, -1))) * HOUR);
  if (Number.isNaN(when.getTime())) fail(thread, OUT_OF_RANGE);
  for (const [name, value] of Object.entries(fieldsOf(when, false))) {
    give(thread, value);
    lua.lua_setfield(thread, 1, name);
  }
  return give(thread, when.getTime() / 1000);
}

export const DATES = builtins({ date, time });
