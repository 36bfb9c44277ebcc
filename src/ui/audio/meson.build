# For Mix_OpenAudioDevice.
mixer_dep = dependency('SDL2_mixer', version: '>=2.0.2', required: get_option('sound'))
# Its header lies beside SDL's, and its own compiler flags would lower _XOPEN_SOURCE.
ui_libraries += mixer_dep.partial_dependency(link_args: true, links: true, includes: true)
ui_sources += files(
  'audio.c',
  'cues.c',
  'deck.c',
  'music/composer.c',
  'music/instruments.c',
  'music/music.c',
  'music/score.c',
  mixer_dep.found() ? 'speaker_mixer.c' : 'speaker_none.c',
)
