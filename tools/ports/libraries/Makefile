# Compiles only the parts of each library that the game uses. The libraries' own builds would spend
# longer probing the compiler than this takes to run it. libraries.sh runs this in PREFIX/work, and
# TARGET.mk names the tools, chooses SDL's parts and, in its rule `headers`, writes SDL_config.h.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
ccache := $(shell command -v ccache)
sources := ../../sources
sdl := $(sources)/libsdl2
libraries := zlib inih jansson freetype2 sdl2 SDL2_image SDL2_ttf SDL2_mixer

# The C files in those of SDL's folders.
sdl_files = $(patsubst $(sdl)/%,%,$(wildcard $(1:%=$(sdl)/src/%/*.c)))
sdl_portable := $(call sdl_files,. atomic audio audio/dummy cpuinfo dynapi events file haptic \
    hidapi joystick libm locale misc power render render/software sensor sensor/dummy stdlib \
    thread timer video video/dummy)

zlib.package := zlib
zlib.licence := LICENSE
zlib.headers := zlib.h zconf.h
zlib.files := adler32.c compress.c crc32.c deflate.c gzclose.c gzlib.c gzread.c gzwrite.c \
    inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c
zlib.flags := -DHAVE_UNISTD_H

inih.package := libinih
inih.licence := LICENSE.txt
inih.headers := ini.h
inih.files := ini.c

jansson.package := jansson
jansson.licence := LICENSE
jansson.headers := src/jansson.h
jansson.files := $(patsubst $(sources)/jansson/%,%,$(wildcard $(sources)/jansson/src/*.c))
jansson.flags := -I. -DHAVE_STDINT_H -DHAVE_UNISTD_H -DHAVE_SYS_TYPES_H -DHAVE_ATOMIC_BUILTINS

freetype2.package := freetype
freetype2.licence := docs/FTL.TXT
freetype2.files := $(patsubst %,src/%.c,autofit/autofit cff/cff gzip/ftgzip psaux/psaux \
    pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype \
    $(addprefix base/ft,base bbox bitmap debug glyph init mm stroke system))
freetype2.flags := -I$(sources)/freetype/include -I. -DFT2_BUILD_LIBRARY \
    -DFT_CONFIG_OPTION_SYSTEM_ZLIB '-DFT_CONFIG_MODULES_H=<freetype_modules.h>'
freetype2.requires := zlib

sdl2.package := libsdl2
sdl2.licence := LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE
sdl2.flags := -DSDL_HAVE_YUV=0 -fno-strict-aliasing

# The other formats' files then hold only their refusals.
SDL2_image.package := libsdl2-image
SDL2_image.licence := LICENSE.txt
SDL2_image.headers := SDL_image.h
SDL2_image.files := $(notdir $(wildcard $(sources)/libsdl2-image/IMG*.c))
SDL2_image.flags := -DLOAD_PNG -DUSE_STBIMAGE -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=0
SDL2_image.requires := sdl2

SDL2_ttf.package := libsdl2-ttf
SDL2_ttf.licence := LICENSE.txt
SDL2_ttf.headers := SDL_ttf.h
SDL2_ttf.files := SDL_ttf.c
SDL2_ttf.flags := -I$(sources)/freetype/include
SDL2_ttf.requires := sdl2 freetype2

SDL2_mixer.package := libsdl2-mixer
SDL2_mixer.licence := LICENSE.txt
SDL2_mixer.headers := include/SDL_mixer.h
SDL2_mixer.files := $(patsubst %,src/%.c,effect_position effect_stereoreverse effects_internal \
    mixer music utils codecs/load_aiff codecs/load_voc)
SDL2_mixer.flags := -I$(sources)/libsdl2-mixer/src -I$(sources)/libsdl2-mixer/src/codecs
SDL2_mixer.requires := sdl2

include $(TARGET).mk

built := $(libraries) $(test_libraries)
all: $(built:%=../lib/lib%.a) $(built:%=../lib/pkgconfig/%.pc) $(libraries:%=../licences/%.txt) \
    $(if $(runtime_licence),../licences/runtime.txt)

folders:
	mkdir -p ../include/SDL2 ../lib/pkgconfig ../licences

common_headers: folders
	cp $(foreach name,$(built),$(addprefix $(call home,$(name))/,$($(name).headers))) ../include
	cp $(sdl)/include/*.h ../include/SDL2
	sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' \
	    $(sources)/jansson/src/jansson_config.h.in >../include/jansson_config.h
	touch jansson_private_config.h

home = $(sources)/$($1.package)

define compiled
../lib/lib$1.a: $($1.files:%.c=$1/%.o)
	$$(AR) rcs $$@ $$^

$1/%.o: $(call home,$1)/%.c | headers
	mkdir -p $$(@D)
	$(ccache) $$(CC) $$(CFLAGS) -w -DNDEBUG -I../include -I../include/SDL2 $$($1.flags) -c $$< -o $$@
endef
$(foreach name,$(built),$(if $($(name).files),$(eval $(call compiled,$(name)))))

# Debian's version, without its epoch and suffixes.
version = $(shell dpkg-parsechangelog -S Version -l $(call home,$1)/debian/changelog | \
    sed 's/.*://; s/[-+].*//; s/.dfsg//')

# Archives are named in full, because Emscripten takes -lSDL2_mixer for a port of its own.
../lib/pkgconfig/%.pc: | folders
	printf '%s\n' >$@ 'prefix=$${pcfiledir}/../..' 'Name: $*' 'Description: $*, for Stepwell' \
	    'Version: $(call version,$*)' 'Requires: $($*.requires)' \
	    'Cflags: -I$${prefix}/include -I$${prefix}/include/SDL2' \
	    'Libs: $${prefix}/lib/lib$*.a $($*.links)'

# Debian's account covers the code that a library has taken from others.
../licences/%.txt: | folders
	cat $(addprefix $(call home,$*)/,$($*.licence) debian/copyright) >$@

../licences/runtime.txt: | folders
	cat $(runtime_licence) >$@

.PHONY: all folders common_headers headers
