# Mesa's software renderer and EGL, with which the end-to-end tests draw every shader.
# moderngl opens libEGL.so and libGL.so by those names, which only the -dev packages provide.

mesa_packages="libegl-dev libegl-mesa0 libgl-dev libgl1-mesa-dri"
if ! dpkg -s $mesa_packages >/dev/null 2>&1; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $mesa_packages
fi
export LIBGL_ALWAYS_SOFTWARE=1
