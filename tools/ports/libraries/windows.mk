CC := x86_64-w64-mingw32-gcc
AR := x86_64-w64-mingw32-ar
CFLAGS := -O2
runtime_licence := /usr/share/doc/mingw-w64-common/copyright

# Direct3D 9 is on every Windows, and the software renderer stands behind it. Controllers come
# through XInput and DirectInput.
sdl_left_out := AUDIO_DRIVER_DISK JOYSTICK_HIDAPI JOYSTICK_RAWINPUT JOYSTICK_VIRTUAL JOYSTICK_WGI \
    HAPTIC_ VIDEO_RENDER_D3D1 VIDEO_RENDER_OGL VIDEO_OPENGL VIDEO_VULKAN SENSOR_WINDOWS
sdl2.files := $(sdl_portable) src/thread/generic/SDL_syscond.c $(call sdl_files,audio/directsound \
    audio/wasapi audio/winmm haptic/dummy render/direct3d* \
    $(addsuffix /windows,core filesystem joystick loadso locale misc power thread timer video))
sdl2.flags += -DSDL_HAPTIC_DISABLED -DSDL_HIDAPI_DISABLED -DSDL_SENSOR_DISABLED
sdl2.links := $(addprefix -l,dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)

headers: common_headers
	sed -e '1i #define HAVE_LIBC 1' $(sdl_left_out:%=-e '/define SDL_%/d') \
	    $(sdl)/include/SDL_config_windows.h >../include/SDL2/SDL_config.h

test_libraries := cmocka
cmocka.package := cmocka
cmocka.headers := include/cmocka.h
cmocka.files := src/cmocka.c
cmocka.flags := -I$(sources)/cmocka/include -D__USE_MINGW_ANSI_STDIO -DHAVE_INTTYPES_H \
    -DHAVE_SIGNAL_H -DHAVE_MALLOC_H -DHAVE_STRUCT_TIMESPEC -DHAVE_GCC_THREAD_LOCAL_STORAGE
