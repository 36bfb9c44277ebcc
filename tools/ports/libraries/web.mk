# No threads, so that the page needs no special headers.
CC := emcc
AR := emar
CFLAGS := -Os
runtime_licence := /usr/share/doc/emscripten/copyright

sdl2.files := $(sdl_portable) $(call sdl_files,render/opengles2 thread/generic timer/unix \
    loadso/dlopen $(addsuffix /emscripten,audio filesystem joystick locale misc power video))

headers: common_headers
	sed '/SDL_AUDIO_DRIVER_DISK/d' $(sdl)/include/SDL_config_emscripten.h >../include/SDL2/SDL_config.h
