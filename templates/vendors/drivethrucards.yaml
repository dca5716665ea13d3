title: DriveThruCards
source: >-
  help.drivethrupartners.com, articles 12780748203543 and 227867607. The sizes other than poker are second-hand, from
  another tool's copy of the upload form.
format: pdfx-1a-2003
order: back-first
bleed: 0.125in
safe: 0.125in
dpi: 300
ink: 240
store_image: true
sizes: [poker, 2.48in x 3.46in, tarot, 1.625in x 2.5in, 6in x 6in, 8in x 10in, letter]
