//! The tree for Graphviz, with the same marks as the SVG.

use std::io::{self, Write};

use super::{
    Captions, Figure,
    card::{ROUTE, caption},
    svg::{GREY, INK, escaped},
};
use crate::{
    cli::say,
    puzzle::BLANK,
    search::trace::{Outcome, TreeNode},
};

pub fn write(figure: &Figure, out: &mut dyn Write) -> io::Result<()> {
    let tree = &figure.tree;
    let Captions { title, summary } = &figure.captions;
    writeln!(out, "digraph search {{")?;
    writeln!(
        out,
        "  graph [fontname=Helvetica, labelloc=t, ordering=out, nodesep=0.15, ranksep=0.3,"
    )?;
    writeln!(
        out,
        "    label=<<b>{}</b><br/>{}<br/>{}>];",
        escaped(title),
        escaped(summary),
        say().legend_letters()
    )?;
    writeln!(out, "  node [fontname=Helvetica, fontsize=10, shape=box, margin=0.04];")?;
    writeln!(out, "  edge [fontname=Helvetica, fontsize=10, arrowhead=none, color=\"{GREY}\"];")?;
    for (at, node) in tree.nodes.iter().enumerate() {
        let route = if node.is_on_route {
            format!(", color=\"{ROUTE}\", penwidth=3")
        } else {
            String::new()
        };
        writeln!(
            out,
            "  n{at} [label=<{}>, {}{route}];",
            label(figure, node),
            style(node.outcome)
        )?;
        if let Some((parent, way)) = node.parent.zip(node.scored.came_by()) {
            writeln!(out, "  n{parent} -> n{at} [label=\" {way}\"{route}];")?;
        } else if let Some(phase) = figure.phase(at) {
            writeln!(
                out,
                "  phase{at} [shape=plain, label=<<b>{phase}</b>>];\n  phase{at} -> n{at} [style=invis];"
            )?;
        }
    }
    writeln!(out, "  subgraph cluster_legend {{\n    label=\"\"; color=\"{GREY}\";")?;
    let key = |kind| format!("label=\"{}{}\", {}", badge(kind), say().outcome(kind), style(kind));
    let mut keys: Vec<_> = figure.kinds().into_iter().map(key).collect();
    if figure.has_route() {
        keys.push(format!("label=\"{}\", color=\"{ROUTE}\", penwidth=3", say().legend_route()));
    }
    for (at, key) in keys.iter().enumerate() {
        if at > 0 {
            writeln!(out, "    key{} -> key{at} [style=invis];", at - 1)?;
        }
        writeln!(out, "    key{at} [{key}];")?;
    }
    writeln!(out, "  }}\n}}")
}

fn style(outcome: Outcome) -> String {
    let (style, colour) = match outcome {
        Outcome::Taken(_) | Outcome::Found => ("rounded,filled", INK),
        Outcome::Waiting => ("rounded,dashed", INK),
        Outcome::Repeated => ("diagonals", GREY),
        Outcome::OverBound | Outcome::Rejected => ("rounded,dotted", GREY),
    };
    format!("style=\"{style}\", fillcolor=\"#e4ecfb\", fontcolor=\"{colour}\"")
}

fn badge(outcome: Outcome) -> String {
    match outcome {
        Outcome::Taken(step) => format!("#{step} "),
        Outcome::Found => "✓ ".into(),
        _ => String::new(),
    }
}

fn label(figure: &Figure, node: &TreeNode) -> String {
    let board = &node.scored.board;
    let across = |text: String| {
        format!(r#"<tr><td border="0" colspan="{}">{text}</td></tr>"#, board.size().cols())
    };
    let cell = |&tile: &u8| {
        if tile == BLANK {
            r##"<td bgcolor="#aab2c2"></td>"##.into()
        } else {
            format!("<td>{tile}</td>")
        }
    };
    let heading = Some(badge(node.outcome))
        .filter(|badge| !badge.is_empty())
        .map(|badge| across(format!("<b>{badge}</b>")));
    let tiles =
        board.rows().map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>()));
    let rows: String = heading
        .into_iter()
        .chain(tiles)
        .chain([across(caption(figure.method, &node.scored).join("<br/>"))])
        .collect();
    format!(r##"<table border="0" cellborder="1" cellspacing="0" color="#aab2c2">{rows}</table>"##)
}
