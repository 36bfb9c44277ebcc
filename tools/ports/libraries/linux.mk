CC := gcc
AR := ar
CFLAGS := -O2 -fPIE

# Here SDL must probe the system, so its own build is used. It loads X11, OpenGL, ALSA, PulseAudio
# and udev only when it runs, and does without those that are missing.
sdl_left_out := SHARED TEST HAPTIC SENSOR HIDAPI VULKAN WAYLAND KMSDRM OFFSCREEN RPI VIVANTE JACK \
    ESD ARTS NAS SNDIO OSS PIPEWIRE DISKAUDIO LIBSAMPLERATE VIRTUAL_JOYSTICK
sdl2.links := -lm -pthread

# The + lets its Makefiles share this one's jobs.
headers: common_headers
	+cmake -S $(sdl) -B sdl2 $(sdl_left_out:%=-DSDL_%=OFF) -DCMAKE_C_COMPILER_LAUNCHER=$(ccache) \
	    '-DCMAKE_C_FLAGS=$(CFLAGS) -w -DNDEBUG $(sdl2.flags)' -DCMAKE_BUILD_TYPE=None
	cp sdl2/include-config-none/SDL_config.h ../include/SDL2

../lib/libsdl2.a: headers
	$(MAKE) -C sdl2 SDL2-static
	cp sdl2/libSDL2.a $@
