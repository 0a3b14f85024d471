#!/bin/sh
# packages.sh BUILD: both of cpack's packages of a finished build work wherever they are unpacked.
built=$(CDPATH='' cd -- "$1" && pwd -P) || exit
. "$(dirname -- "$0")/common.sh"

cpack --config "$built/CPackConfig.cmake" -B "$work/packages"

mkdir from-tar
tar -xzf packages/libtyle-*.tar.gz -C from-tar --strip-components 1
use_installed_tree "$work/from-tar"

dpkg-deb --info packages/libtyle_*.deb
dpkg-deb --extract packages/libtyle_*.deb from-deb
use_installed_tree "$work/from-deb/usr"
