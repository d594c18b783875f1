"""Draw how often each system acts rightly and wrongly."""

from matplotlib.figure import Figure

RIGHT, WRONG, ASKED, MISSED = "#2a6f97", "#d1495b", "#a9d6e5", "#ececec"


def draw(results, path):
    names = list(next(iter(results.values()))["sets"])
    figure = Figure(figsize=(11, 4.6), dpi=100, layout="constrained")
    panels = figure.subplots(2, 4, sharey=True).flatten()
    for panel, name in zip(panels, names, strict=False):
        for row, result in enumerate(results.values()):
            counts, left = result["sets"][name], 0
            for column, colour in {"right": RIGHT, "wrong": WRONG, "asked": ASKED, "missed": MISSED}.items():
                share = 100 * counts[column] / counts["clips"]
                panel.barh(row, share, left=left, color=colour, label=None if row else column)
                if column == "right" and share > 12:
                    panel.text(2, row, f"{share:.0f}", va="center", color="white", fontsize=9)
                left += share
        panel.set_title("chatter (no command in it)" if name == "chatter" else name, loc="left", fontsize=10)
        panel.set(xlim=(0, 100), xticks=[0, 50, 100], xticklabels=["0", "50", "100%"])
        panel.set_yticks(range(len(results)), list(results))
        panel.tick_params(length=0, labelsize=9)
        panel.spines[:].set_visible(False)
    panels[0].invert_yaxis()
    panels[-1].axis("off")
    labels = ["acted rightly", "acted wrongly", "asked", "stayed silent"]
    panels[-1].legend(panels[0].get_legend_handles_labels()[0], labels, loc="center", frameon=False)
    figure.savefig(path)
