# The tests call only core Xlib, which every release has.
x11_dep = dependency('x11', version: '>=1.0', required: false)
has_desktop = x11_dep.found()
foreach tool : ['Xvfb', 'xdotool', 'setxkbmap']
  has_desktop = has_desktop and find_program(tool, required: false).found()
endforeach

if has_desktop
  desktop_dep = declare_dependency(sources: files('desktop.c'), dependencies: [ui_dep, x11_dep])
  unit_tests += [['ui/real/layouts', desktop_dep], ['ui/real/window', desktop_dep]]
else
  warning('The real window is not tested: that needs libX11, Xvfb, xdotool and setxkbmap')
endif
