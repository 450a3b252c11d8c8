#include "core/workspace/discovery/Descriptor.h"

#include "core/workspace/settings/JsonFile.h"

#include <QDir>
#include <QJsonArray>

namespace propscope {
namespace {

/// The engine reads JSON keys without case.
QJsonValue fieldOf(const QJsonObject& object, QStringView key)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry.key().compare(key, Qt::CaseInsensitive) == 0)
            return entry.value();
    }
    return {};
}

ModuleKind moduleKindOf(const QString& type)
{
    for (const char16_t* editorOnly : {u"Editor", u"UncookedOnly", u"Developer", u"Program"}) {
        if (type.startsWith(QStringView(editorOnly), Qt::CaseInsensitive))
            return ModuleKind::Editor;
    }
    return type.isEmpty() ? ModuleKind::Unknown : ModuleKind::Runtime;
}

} // namespace

std::string Descriptor::name() const
{
    return QFileInfo(path).completeBaseName().toStdString();
}

std::string Descriptor::fileName() const
{
    return QFileInfo(path).fileName().toStdString();
}

QString Descriptor::folder() const
{
    return QFileInfo(path).path();
}

bool isDescriptorName(Text fileName)
{
    return (endsWithIgnoringCase(fileName, ".uproject") || endsWithIgnoringCase(fileName, ".uplugin")) &&
           !fileName.starts_with("._");
}

Descriptor readDescriptor(const QString& path)
{
    Descriptor descriptor{.path = path, .isPlugin = path.endsWith(u".uplugin", Qt::CaseInsensitive)};
    const auto file = JsonFile::read(path);
    if (!file) {
        descriptor.failure = file.error();
        return descriptor;
    }
    const QJsonValue engine = fieldOf(file->root(), descriptor.isPlugin ? u"EngineVersion" : u"EngineAssociation");
    descriptor.engine = engine.toVariant().toString().trimmed().toStdString();
    descriptor.isDistributed = fieldOf(file->root(), u"Installed").toBool() ||
                               !fieldOf(file->root(), u"MarketplaceURL").toString().trimmed().isEmpty() ||
                               !fieldOf(file->root(), u"FabURL").toString().trimmed().isEmpty();
    for (const auto& module : fieldOf(file->root(), u"Modules").toArray())
        descriptor.modules[fieldOf(module.toObject(), u"Name").toString().toStdString()] =
            moduleKindOf(fieldOf(module.toObject(), u"Type").toString());
    for (const auto& plugin : fieldOf(file->root(), u"Plugins").toArray())
        descriptor.plugins[fieldOf(plugin.toObject(), u"Name").toString().toStdString()] =
            fieldOf(plugin.toObject(), u"Enabled").toVariant().toBool();
    descriptor.isEnabledByDefault = fieldOf(file->root(), u"EnabledByDefault").toBool(true);
    for (const auto& folder : fieldOf(file->root(), u"AdditionalPluginDirectories").toArray()) {
        if (QString written = folder.toString(); !written.isEmpty())
            descriptor.pluginFolders << QDir::cleanPath(QDir(descriptor.folder()).filePath(written.replace('\\', '/')));
    }
    return descriptor;
}

} // namespace propscope
