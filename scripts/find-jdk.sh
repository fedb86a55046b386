# shellcheck shell=bash
# Defines find_jdk, which sets $jdk to the home of a JDK 25 or later. The script that sources this defines fail.

is_jdk_25() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] &&
    [[ $(<"$1/release") =~ JAVA_VERSION=\"([0-9]+) ]] && [ "${BASH_REMATCH[1]}" -ge 25 ]
}

find_jdk() {
  local on_path
  on_path=$(readlink -f "$(command -v java)" 2>/dev/null) || on_path=
  for jdk in "${JAVA_HOME:-}" "${on_path%/bin/java}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/* /opt/java/* \
    {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    ~/.sdkman/candidates/java/* ~/.jdks/* ~/.asdf/installs/java/* ~/.local/share/mise/installs/java/*; do
    if is_jdk_25 "$jdk"; then return; fi
  done
  fail "found no JDK 25 or later. Install one, for example from https://adoptium.net, or set JAVA_HOME to one."
}
