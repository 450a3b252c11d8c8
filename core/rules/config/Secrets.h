#pragma once

#include "core/rules/config/Config.h"

namespace propscope {

/// Stands for a secret in a report, since reports get shared.
inline constexpr Text kWithheldValue = "<withheld>";

/// Whether its name or PasswordField metadata, or that of a member of its struct, tells of a password or the like.
bool holdsSecret(const Property& property);
/// Whether an .ini line gives the subject's outermost property a secret.
bool isSetToSecret(const Project& project, const Subject& subject);
/// Like explainConfig, but quotes no .ini line.
Explanation explainSecretConfig(const Overlay& overlay, const Subject& subject);

} // namespace propscope
