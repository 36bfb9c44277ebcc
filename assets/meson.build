# Only the built files are installed; their text sources stay in the checkout.
install_data('sprites.json', 'sprites.png', 'stepwell.ttf', 'title.png',
  install_dir: game_data_folder / 'assets')
install_subdir('icons', install_dir: game_data_folder / 'assets')
install_subdir('sounds', install_dir: game_data_folder / 'assets')

foreach side : [32, 64, 128, 256]
  install_data('icons/stepwell-@0@.png'.format(side), rename: 'stepwell.png',
    install_dir: get_option('datadir') / 'icons/hicolor/@0@x@0@/apps'.format(side))
endforeach
subdir('desktop')
