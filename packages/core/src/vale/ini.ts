export const INI = `StylesPath = styles
MinAlertLevel = suggestion

# Without this, Vale stops at an MDX file unless mdx2vast is installed.
[formats]
mdx = md

[*.{md,markdown,mdx,txt,html,htm}]
BasedOnStyles = prosevet

# Vale needs rst2html for the first of these and asciidoctor for the second, and stops without them.
# [*.rst]
# BasedOnStyles = prosevet
# [*.{adoc,asciidoc}]
# BasedOnStyles = prosevet
`;
