# shellcheck shell=bash
# The steps that the packages share. It is sourced from the top of the checkout.
# shellcheck source=tools/setup.sh
. tools/setup.sh

# ports_install PACKAGE...: those, and what every package is built with.
ports_install() {
    if ! setup_has_program dpkg-query; then
        echo "The packages are made on Debian 12." >&2
        return 1
    fi
    setup_debian_packages dpkg-dev make meson ninja-build pkg-config "$@"
}

# ports_configure TARGET PREFIX [OPTION...]: sets up build-TARGET, with the libraries in PREFIX and
# no others. Meson would not notice a change in those or in its options, so either starts it afresh.
ports_configure() {
    local folder=build-$1 machine_file=tools/ports/$1.ini kind=cross recipe
    [ "$1" != linux ] || kind=native
    recipe=$(echo "$@" | cat - "$2/recipe.sum" "$machine_file" | sha256sum)
    [ "$(cat "$folder/recipe.sum" 2>/dev/null)" != "$recipe" ] || return 0
    rm -rf "$folder"
    # For a cross build Meson ignores this variable, and takes the option.
    PKG_CONFIG_LIBDIR=$2/lib/pkgconfig setup_quietly meson setup "$folder" "--$kind-file" \
        "$machine_file" --pkg-config-path "$2/lib/pkgconfig" --prefix / --wrap-mode nofallback \
        -Dwerror=true -Dsound=enabled "${@:3}" || return
    echo "$recipe" >"$folder/recipe.sum"
}

# ports_name TARGET: what its archive, and the folder in that, are called.
ports_name() {
    echo "stepwell-$(sed -n "s/^  version: '\(.*\)',/\1/p" meson.build)-$1"
}

# ports_gather TARGET PREFIX: builds a desktop package's folder, build-TARGET/NAME.
ports_gather() {
    local installed=$PWD/build-$1/installed folder
    folder=build-$1/$(ports_name "$1")
    echo "Building Stepwell in $PWD/build-$1" >&2
    rm -rf "$installed" "$folder"
    setup_quietly meson compile -C "build-$1" --jobs "$(nproc)" stepwell:executable
    setup_quietly meson install -C "build-$1" --no-rebuild --destdir "$installed"
    mkdir -p "$folder" dist
    mv "$installed"/bin/* "$folder"
    mv "$installed/share/stepwell" "$folder/game-data"
    cp -r "$2/licences" "$folder"
    cp "tools/ports/$1-readme.txt" "$folder/README.txt"
}
