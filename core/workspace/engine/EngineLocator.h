#pragma once

#include "core/base/Message.h"
#include "core/model/EngineVersion.h"

#include <QStringList>

#include <expected>

namespace propscope {

/// Where the Epic Games Launcher and source builds register engines.
struct EngineRegistrations {
    /// LauncherInstalled.dat files.
    QStringList launcherLists;
    /// Install.ini files.
    QStringList sourceBuildLists;
    /// Keys of the Windows registry. An engine is a value, or a subkey with the value InstalledDirectory.
    QStringList registryKeys;

    static EngineRegistrations ofThisMachine();
};

struct AssociatedEngine {
    /// The folder that holds Engine.
    QString root;
    EngineVersion version;
};

/// Resolves the EngineAssociation of a project in `folder` as Unreal does. An empty one means the engine above the
/// project, one with a slash is a path, and any other is a registered name.
std::optional<AssociatedEngine>
findAssociatedEngine(Text association, const QString& folder,
                     const EngineRegistrations& registrations = EngineRegistrations::ofThisMachine());

struct InstalledEngine {
    /// The folder that holds Engine.
    QString root;
    QStringList sourceFolders;
    /// From Engine/Build/Build.version.
    std::optional<EngineVersion> version;
};

/// `folder` is the installation or its Engine folder.
std::expected<InstalledEngine, Message> inspectEngine(const QString& folder);

} // namespace propscope
