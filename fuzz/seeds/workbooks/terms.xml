<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>Meaning</t></is></c></row>
<row r="2"><c r="A2" t="s"><v>1</v></c><c r="B2" t="str"><f>A1</f><v>Zone "Routing" Table</v></c></row>
<row r="4"><c r="A4" s="1"><v>42.5</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c t="d"><v>2020-01-02</v></c></row>
%%
<si><t>Term</t></si><si><r><t>Z</t></r><r><t xml:space="preserve">RT_x000D_&amp;</t></r></si>
