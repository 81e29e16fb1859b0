# A plan is a workflow, so applying one under its name edits it. The underscore keeps this file out when the folder is applied.
kind: workflow
name: ${PLAN}
description: Launch the walnut desk lamp.
config:
  limits: {maxCostUsd: 0.5}
steps:
  - name: audience
    description: Find the three kinds of buyer who would like the lamp most.
    agent: analyst
  - name: email
    description: Write the announcement, in under 100 words.
    agent: copywriter
    needs: [audience]
  - name: slogan
    description: Write one slogan.
    agent: copywriter
    needs: [audience]
output: "{email: .steps.email, slogan: .steps.slogan}"
