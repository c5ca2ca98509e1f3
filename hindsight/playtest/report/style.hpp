// The report's look, in the reader's choice of light or dark.
#pragma once

#include <string_view>

namespace hs {

constexpr std::string_view report_style = R"css(
:root { color-scheme: light dark; --page: #f5f3ee; --card: #fff; --ink: #211f2b; --faint: #6b6878;
  --rule: #e4e1da; --well: #efede7; --bad: #c8323c; --warn: #b26a00; --good: #1d8055; }
@media (prefers-color-scheme: dark) {
  :root { --page: #13121a; --card: #1d1c27; --ink: #ebe9f2; --faint: #9c99ad; --rule: #302e3f;
    --well: #282635; --bad: #ff7079; --warn: #f2b04c; --good: #55d19b; }
}
.expert, .useful { --c: #1f9d78; } .average { --c: #3d7fe8; } .novice { --c: #e8942c; }
.monkey, .unclear { --c: #96909f; } .people { --c: #d1479f; } .value { --c: #3d7fe8; }
.useless, .outclassed, .dominant, .warns { --c: var(--warn); } .fails { --c: var(--bad); }
.passes { --c: var(--good); }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 32px 20px 64px; max-width: 1060px; background: var(--page);
  color: var(--ink); font: 15px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 38px; letter-spacing: -.02em; line-height: 1.15; }
h2 { margin: 40px 0 2px; font-size: 21px; letter-spacing: -.01em; }
h3 { margin: 0 0 4px; font-size: 16px; }
p { margin: 0 0 10px; } .faint, th, figcaption, small { color: var(--faint); }
header { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; justify-content: space-between; }
.verdict { padding: 8px 18px; border-radius: 99px; font-size: 17px; font-weight: 600;
  color: var(--card); background: var(--c); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin-top: 20px; }
.tiles b { display: block; font-size: 26px; letter-spacing: -.02em; line-height: 1.2; }
.card { padding: 16px 18px; margin-bottom: 12px; border: 1px solid var(--rule); border-radius: 12px;
  background: var(--card); overflow-x: auto; }
.tiles .card { margin: 0; }
.finding { display: flex; flex-wrap: wrap; gap: 12px 18px; border-left: 5px solid var(--c); align-items: start; }
.finding > div { flex: 1 1 380px; } .finding img { width: 260px; border-radius: 8px; }
.tag { padding: 1px 8px; border: 1px solid; border-radius: 99px; color: var(--c, var(--faint));
  font-size: 12px; font-weight: 600; white-space: nowrap; vertical-align: 1px; }
code { padding: 2px 7px; border-radius: 6px; background: var(--well); font: 13px/1.9 ui-monospace, monospace; }
.command { margin: 4px 0 0; } .command code { user-select: all; }
.command small { display: inline-block; width: 48px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th { font-size: 13px; font-weight: 500; text-align: left; } td, th { padding: 5px 14px 5px 0; }
tr + tr td { border-top: 1px solid var(--rule); } td.wide { width: 45%; min-width: 120px; }
td.number { white-space: nowrap; } .even { table-layout: fixed; min-width: 620px; }
.bar { position: relative; height: 14px; min-width: 70px; border-radius: 4px; background: var(--well); }
.bar > * { position: absolute; } .bar i { height: 100%; border-radius: 3px; background: var(--c); }
.bar s { top: -2px; bottom: -2px; border-left: 1px solid var(--faint); }
.bar u { top: 3px; height: 8px; border: solid var(--ink); border-width: 0 1.5px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1.5px no-repeat; }
.legend { margin: 0; } .key { margin-right: 16px; white-space: nowrap; }
.key::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 6px;
  border-radius: 50%; background: var(--c); }
.chart { display: block; width: 100%; min-width: 620px; margin-top: 8px; }
.chart text { fill: var(--faint); font-size: 11px; } .rule { stroke: var(--rule); }
.series { fill: var(--c); } .series path { fill: none; stroke: var(--c); stroke-width: 2; stroke-linejoin: round; }
.maps { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 14px; }
figure { margin: 0; } figcaption b { color: var(--ink); }
.heat { display: block; margin-bottom: 4px; border-radius: 10px; background: #16151d; }
.heat image { filter: saturate(.55) brightness(.85); } .heat g { filter: blur(3px); }
.cross { stroke: #fff; stroke-width: 2.2; stroke-linecap: round; filter: drop-shadow(0 0 1.5px #000); }
blockquote { margin: 6px 0; padding-left: 12px; border-left: 3px solid var(--c); font-size: 17px; white-space: pre-wrap; }
summary { cursor: pointer; color: var(--faint); margin-top: 6px; }
)css";

}  // namespace hs
