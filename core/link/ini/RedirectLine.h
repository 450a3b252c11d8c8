#pragma once

#include "core/model/IniIndex.h"
#include "core/model/Redirects.h"

#include <expected>

namespace propscope {

/// Whether the line stands in [CoreRedirects] and looks like a redirect, or has one of the older keys of
/// [/Script/Engine.Engine].
bool isRedirectLine(const LinkedIniLine& line);
/// Whether the line has the key of a redirect, in whatever section.
bool hasRedirectKey(const IniLine& line);
/// What such a line asks for, or why the engine ignores it. An older K2FieldRedirects line gives two redirects.
std::expected<std::vector<Redirect>, Message> readRedirectLine(const LinkedIniLine& line);
/// The lines in force, in the order of loading: those of loaded files, less the ones that later lines take away.
std::vector<LinkedIniLine> redirectLinesInForce(std::span<const LinkedIniLine> lines);

/// `+PropertyRedirects=(OldName="...",NewName="...")`
std::string redirectLineText(RedirectKind kind, const ObjectName& oldName, const ObjectName& newName);

} // namespace propscope
