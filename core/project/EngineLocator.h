#pragma once

#include "core/model/Text.h"

#include <QString>

namespace propscope {

/// The folder that the Epic Games Launcher or a source build registered under a project's EngineAssociation.
/// Empty if there is none, or if it no longer holds an engine.
QString findInstalledEngine(Text association);

} // namespace propscope
