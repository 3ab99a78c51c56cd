#!/usr/bin/env bash
# Packs a finished build as a .deb. Whoever runs it is the package's maintainer: DEBFULLNAME and DEBEMAIL say who.
set -euo pipefail
umask 022

build=$1
stage=$build/package/debian/dominoscope
version=$("$build/bin/dominoscope" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-$(git config user.name || echo Local build)} <${DEBEMAIL:-$(git config user.email || echo nobody@example.org)}>"

rm -rf "$build/package"
DESTDIR=$stage cmake --install "$build" --component program --prefix /usr --strip >/dev/null
gzip -9n "$stage"/usr/share/man/man1/*.1
printf 'dominoscope (%s) stable; urgency=medium\n\n  * Dominoscope %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R)" | gzip -9n >"$stage/usr/share/doc/dominoscope/changelog.gz"

# What is linked statically or lies in headers is part of the program, so its notice goes with it.
built_in=(libcadical-dev libcli11-dev libexpected-dev libfmt-dev nlohmann-json3-dev)
for package in "${built_in[@]}"; do
    printf '\n\n==== Built into the program: %s ====\n\n' "$(dpkg-query -W -f '${source:Package} ${source:Version}' "$package")"
    cat "/usr/share/doc/$package/copyright"
done >>"$stage/usr/share/doc/dominoscope/copyright"
sources=$(dpkg-query -W -f '${source:Package} (= ${source:Version}), ' "${built_in[@]}")

cd "$build/package"
echo 'Source: dominoscope' >debian/control
linked=$(dpkg-shlibdeps -O "$stage/usr/bin/dominoscope" | sed 's/^shlibs:Depends=//')
# Plugins, drivers and fonts are loaded at run time, so the linker does not know of them.
if [[ $linked == *libqt63drender* ]]; then
    linked+=", $(dpkg -S '*/qt6/plugins/renderers/libopenglrenderer.so' | cut -d : -f 1)"
fi
mkdir "$stage/DEBIAN"
cat >"$stage/DEBIAN/control" <<CONTROL
Package: dominoscope
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$stage" | cut -f 1)
Depends: $linked, qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core
Recommends: qt6-wayland, qt6-translations-l10n
Suggests: ffmpeg
Static-Built-Using: ${sources%, }
Section: education
Priority: optional
Description: shows why a board has no domino tiling, one, or many
 Dominoscope draws the proof on the board, step by step. It counts and samples
 tilings, judges answers to three contest problems, plays lessons, and exports
 figures for papers and slides.
CONTROL
(cd "$stage" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$stage" "$build/dominoscope_${version}_$architecture.deb" >/dev/null
echo "$build/dominoscope_${version}_$architecture.deb"
