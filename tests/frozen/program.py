"""Uses each part of the package that has compiled code or data. It prints the same when frozen."""

from pathlib import Path

import dragonrules as dr
from dragonrules._engine import step
from dragonrules.bots import HeuristicBot, SearchBot
from dragonrules.cli import main
from dragonrules.web import STATIC

rules = dr.parse_rules('extends = "house-expansion"\nturn_limit = 20')
end = dr.play(dr.new_game(2, seed=1, rules=rules), [HeuristicBot(1), SearchBot(1, iterations=10)])
print(dr.render_text(dr.view(dr.loads(dr.dumps(end)), 0), lang="it"))
print(dr.new_match(["Ada", "Bot"], bots=[1], seed=1, id="a").screen(0))
print(sorted(path.name for path in STATIC.iterdir()))
print("compiled" if Path(step.__file__).suffix in (".so", ".pyd") else "pure")
main(["--version"])
