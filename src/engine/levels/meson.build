levels_sources = files(
  'built_in.c',
  'cavern.c',
  'cavern_notes.c',
  'drawn/border.c',
  'drawn/header.c',
  'drawn/legend.c',
  'drawn/legend_entry.c',
  'drawn/map.c',
  'drawn/phrases.c',
  'drawn/preamble.c',
  'drawn/properties.c',
  'drawn/remarks.c',
  'drawn/rows.c',
  'drawn/sheet.c',
  'drawn/way_out.c',
  'expedition/cast.c',
  'expedition/cistern.c',
  'expedition/galleries.c',
  'expedition/generate.c',
  'expedition/loot.c',
  'expedition/masonry.c',
  'expedition/network.c',
  'expedition/roots.c',
  'expedition/route.c',
  'expedition/set_pieces.c',
  'expedition/site.c',
  'expedition/vault.c',
  'generate.c',
  'level.c',
  'parse.c',
  'reach.c',
  'report.c',
  'rooms/build.c',
  'rooms/generate.c',
  'rooms/hallways.c',
  'rooms/mend.c',
  'rooms/read.c',
  'rooms/room_list.c',
  'rooms/tokens.c',
  'rooms/vacancies.c',
  'scanner.c',
  'spelling.c',
  'terraces/annexes.c',
  'terraces/company.c',
  'terraces/digging.c',
  'terraces/encounters.c',
  'terraces/generate.c',
  'terraces/grounds.c',
  'terraces/layout.c',
  'terraces/pieces.c',
  'terraces/prizes.c',
  'terraces/ways.c',
  'terraces/works.c',
)

# The drawn maps that are compiled in, by their folder under levels/.
built_in_maps = {
  'set-pieces': [
    'cistern-belfry',
    'cistern-claws',
    'cistern-cloister',
    'cistern-crossfire',
    'cistern-eel-tank',
    'cistern-ferryman',
    'cistern-looking-glass',
    'galleries-carousel',
    'galleries-gallery',
    'galleries-larder',
    'galleries-relay',
    'galleries-rust-gate',
    'galleries-snake-lane',
    'galleries-toll',
    'galleries-ushers',
    'roots-gullet',
    'roots-ledge',
    'roots-lily-pond',
    'roots-long-grass',
    'roots-nursery',
    'roots-parlour',
    'roots-sinkhole',
    'roots-tinderbox',
  ],
  'deep-pieces': [
    'galleries-sleepers',
  ],
  'arenas': [
    'gatewarden',
    'makara',
    'root-mother',
  ],
  'tutorial': [
    '1',
    '2',
    '3',
    '4',
    '5',
    '6',
  ],
}

fs = import('fs')
map_tables = configuration_data()
foreach folder, names : built_in_maps
  rows = ''
  foreach name : names
    text = fs.read(meson.project_source_root() / 'levels' / folder / name + '.txt')
    # A question mark is escaped so that two of them never begin a trigraph.
    text = text.replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?').replace('\n', '\\n')
    rows += '    {"' + name + '", "' + text + '"},\n'
  endforeach
  map_tables.set(folder.underscorify(), rows)
endforeach
levels_sources += configure_file(input: 'built_in_maps.c.in', output: 'built_in_maps.c',
  configuration: map_tables)
