<TEI><teiHeader><titleStmt><title>Le Bac</title></titleStmt><person xml:id="l"><persName>Lise</persName></person></teiHeader>
<text><body><div><head>I</head><stage>Un quai.</stage><sp who="#l"><speaker>LISE.</speaker><l>Je vois le mou-<lb break="no"/>lin<note>Note.</note> &amp;</l>
<l><choice><sic>Pual</sic><corr>Paul</corr></choice>. Il dort.</l></sp><table><row><cell>a</cell><cell>b</cell></row></table></div></body></text></TEI>
