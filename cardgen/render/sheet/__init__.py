"""An entry becomes a sheet: `blocks` composes it once, `arrange` fits it to a width, and `document` gives the page."""
