//! `glosslint rename`: headings, and the links to them. `@` marks where the anchor stands in a link.

use super::rename;
use crate::support::Docs;

const PAGE: (&str, &str) = ("docs/guide/disks.md", "# Disks\n\n## Add a pool\n");

fn renamed(files: &[(&str, &str)]) -> (Docs, String) {
    let docs = Docs::new(files);
    let run = rename(&docs, "pool", "ink store");
    assert!(run.code < 2, "{run:?}");
    (docs, run.stdout)
}

#[test]
fn a_link_follows_its_heading_however_it_names_the_page() {
    let links = [
        "[x](../guide/disks.md#@)",
        "[x](<../guide/disks.md#@> \"Title\")",
        "[x](../../guide/disks/#@)",
        "[x](../guide/disks.html?a#@)",
        "[x](/manual/guide/disks/#@)",
        "[x]\n\n[x]: ../guide/disks#@",
        "<a href=\"../guide/disks.md#@\">x</a>",
        "[x]({{< relref \"disks#@\" >}})",
        "[x]({{< ref \"/guide/disks\" >}}#@)",
        "[x]({% link guide/disks.md %}#@)",
        "---\nnext: /guide/disks#@\n---\n",
    ];
    for link in links {
        let (docs, left) = renamed(&[PAGE, ("docs/intro/a.md", &link.replace('@', "add-a-pool"))]);
        assert_eq!((docs.read("docs/intro/a.md"), left.as_str()), (link.replace('@', "add-an-ink-store"), ""));
        assert_eq!(docs.read(PAGE.0), "# Disks\n\n## Add an ink store\n");
    }
}

#[test]
fn a_link_to_another_page_a_named_anchor_or_another_site_stays() {
    let links = "[x](b.md#pools) [x](c.md#pools) [x](https://example.org/other#pools) `a.md#pools` and #pools\n";
    let (docs, _) = renamed(&[
        ("a.md", "# Pools\n"),
        ("b.md", "# Pools {#pools}\n"),
        ("c.md", "<a id=\"pools\"></a>\n\n# Pools\n"),
        ("d.md", links),
    ]);
    assert_eq!(docs.read("d.md"), links);
    assert_eq!([docs.read("a.md"), docs.read("b.md")], ["# Ink stores\n", "# Ink stores {#pools}\n"]);
}

#[test]
fn numbered_anchors_keep_their_headings() {
    let (docs, _) =
        renamed(&[("a.md", "# Ink stores\n\n# Pools\n\n# Pools\n\n[x](#pools-1) [x](#pools_1) [x](#ink-stores)\n")]);
    assert!(docs.read("a.md").ends_with("[x](#ink-stores-2) [x](#ink-stores_2) [x](#ink-stores)\n"));
    // The other heading would become the second of its name, and generators number that differently.
    let page = "# Pools\n\n# Ink stores\n\n[x](#ink-stores)\n";
    let (docs, left) = renamed(&[("a.md", page)]);
    assert!(docs.read("a.md") == page && left.contains("the link at a.md:5"), "{left}");
}

#[test]
fn a_heading_stays_if_a_link_cannot_follow_it() {
    let linking = [
        ("a.md", "[x](https://example.org/guide/disks/#add-a-pool)"),
        ("a.md", "[x](/a-permalink/#add-a-pool)"),
        ("a.md", "[x](docs/guide/disks.md#Add_a_pool)"),
        ("a.md", "[x](#add-a-pool)"),
        ("a.md", "See {ref}`disks:Add a pool`."),
        ("mkdocs.yml", "nav: ['guide/disks.md#add-a-pool']"),
        ("old/a.md", "[x](../docs/guide/disks.md#add-a-pool)"),
    ];
    for (name, link) in linking {
        let (docs, left) = renamed(&[PAGE, (name, link), ("glosslint.toml", "exclude = ['old']")]);
        assert_eq!([docs.read(PAGE.0), docs.read(name)], [PAGE.1, link]);
        assert!(
            left.contains(&format!("disks.md:3:10: `pool`: the link at {name}:1 may lead to this heading")),
            "{left}"
        );
    }
}

#[test]
fn rest_references_follow_a_title() {
    let page =
        "Pools\n=====\n\nSee `Pools`_, `the sizes <Pool sizes_>`_ and `pool sizes`_.\n\nPool sizes\n----------\n";
    let (docs, left) = renamed(&[("a.rst", page), ("b.rst", "See `this <a.html#pool-sizes>`_.\n")]);
    let after = "Ink stores\n==========\n\nSee `Ink stores`_, `the sizes <Ink store sizes_>`_ and `Ink store sizes`_.\n\nInk store sizes\n---------------\n";
    assert_eq!((docs.read("a.rst").as_str(), left.as_str()), (after, ""));
    assert_eq!(docs.read("b.rst"), "See `this <a.html#ink-store-sizes>`_.\n");
}

#[test]
fn a_rest_reference_without_backquotes_follows_only_to_one_word() {
    let page = "Pools\n=====\n\nSee Pools_.\n";
    let (docs, left) = renamed(&[("a.rst", page)]);
    assert_eq!(docs.read("a.rst"), page);
    assert!(left.contains("the link at a.rst:4 may lead to this heading"), "{left}");
    rename(&docs, "pool", "reservoir");
    assert_eq!(docs.read("a.rst"), "Reservoirs\n==========\n\nSee Reservoirs_.\n");
}

#[test]
fn a_rest_label_is_kept_and_its_heading_renamed() {
    let (docs, _) = renamed(&[("a.rst", ".. _pools:\n\nPools\n=====\n"), ("b.rst", "See :ref:`pools`.\n")]);
    assert_eq!(
        [docs.read("a.rst"), docs.read("b.rst")],
        [".. _pools:\n\nInk stores\n==========\n", "See :ref:`pools`.\n"]
    );
}

#[test]
fn asciidoc_references_follow_an_id_or_a_title() {
    let page = "== Pool sizes\n\nSee <<_pool_sizes>>, <<Pool sizes,this>> and <<Pool sizes>>.\n\n[#pools]\n== Pools\n\nSee <<pools>>.\n";
    let (docs, _) = renamed(&[("a.adoc", page), ("b.adoc", "See xref:ROOT:a.adoc#pool-sizes[this].\n")]);
    let after = "== Ink store sizes\n\nSee <<_ink_store_sizes>>, <<Ink store sizes,this>> and <<Ink store sizes>>.\n\n[#pools]\n== Ink stores\n\nSee <<pools>>.\n";
    assert_eq!([docs.read("a.adoc"), docs.read("b.adoc")], [after, "See xref:ROOT:a.adoc#ink-store-sizes[this].\n"]);
}

#[test]
fn links_follow_into_a_project_inside_this_one() {
    let (docs, _) = renamed(&[("a.md", "[x](in/b.md#pools)\n"), ("in/glosslint.toml", ""), ("in/b.md", "# Pools\n")]);
    assert_eq!([docs.read("a.md"), docs.read("in/b.md")], ["[x](in/b.md#ink-stores)\n", "# Ink stores\n"]);
}
