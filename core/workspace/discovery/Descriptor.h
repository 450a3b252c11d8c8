#pragma once

#include "core/model/SourceFile.h"

#include <QStringList>

#include <map>

namespace propscope {

/// A .uproject or .uplugin file.
struct Descriptor {
    QString path;
    bool isPlugin = false;
    /// A plugin that says that it is installed, or has a page in a store.
    bool isDistributed = false;
    /// EngineAssociation of a project, EngineVersion of a plugin, as written.
    std::string engine;
    std::map<std::string, ModuleKind, std::less<>> modules;
    /// The entries of "Plugins": whether each name is enabled.
    std::map<std::string, bool> plugins;
    bool isEnabledByDefault = true;
    /// A project's AdditionalPluginDirectories, made absolute.
    QStringList pluginFolders;
    /// Why the file could not be read, if it could not.
    std::optional<Diagnostic> failure;

    std::string name() const;
    std::string fileName() const;
    QString folder() const;
};

bool isDescriptorName(Text fileName);
Descriptor readDescriptor(const QString& path);

} // namespace propscope
