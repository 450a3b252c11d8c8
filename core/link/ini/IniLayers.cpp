#include "core/link/ini/IniLayers.h"

namespace propscope {
namespace {

/// Takes the last name off a path.
Text takeLastName(Text& path)
{
    const std::size_t start = path.rfind('/') + 1;
    const Text name = path.substr(start);
    path = path.substr(0, start == 0 ? 0 : start - 1);
    return name;
}

void placeByPrefix(IniFile& file, Text stem, Text prefix, IniLayer layer)
{
    if (stem.size() > prefix.size() && equalsIgnoringCase(stem.substr(0, prefix.size()), prefix)) {
        file.layer = layer;
        file.configName = stem.substr(prefix.size());
    }
}

void placeInConfigFolder(IniFile& file, Text stem)
{
    const Text plugin = file.source->plugin;
    if (plugin.empty()) {
        placeByPrefix(file, stem, "Default", IniLayer::Default);
        placeByPrefix(file, stem, "Generated", IniLayer::Generated);
        placeByPrefix(file, stem, "User", IniLayer::User);
        return;
    }
    placeByPrefix(file, stem, "Base", IniLayer::PluginBase);
    placeByPrefix(file, stem, "Default", IniLayer::PluginDefault);
    if (file.layer == IniLayer::Unloaded)
        file.layer = IniLayer::PluginAddition;
    else if (!equalsIgnoringCase(file.configName, plugin))
        file.layer = IniLayer::Unloaded;
}

IniFile layeredIniFile(const SourceFile& source)
{
    Text above = source.path;
    const Text fileName = takeLastName(above);
    const Text stem = fileName.substr(0, fileName.rfind('.'));
    IniFile file{.source = &source, .configName = stem};

    // The folders between Config and the file, innermost first.
    std::vector<Text> inner;
    Text name = takeLastName(above);
    for (; !equalsIgnoringCase(name, "Config") && !name.empty(); name = takeLastName(above))
        inner.push_back(name);
    if (name.empty())
        return file;
    Text project = above;
    const Text platform = takeLastName(project);
    if (inner.empty() && equalsIgnoringCase(takeLastName(project), "Platforms")) {
        inner.push_back(platform);
        above = project;
    }
    file.folder = Text(source.path).substr(0, above.empty() ? 0 : above.size() + 1);

    if (inner.empty()) {
        placeInConfigFolder(file, stem);
    } else if (inner.size() == 1) {
        file.condition = inner.front();
        placeByPrefix(file, stem, inner.front(), IniLayer::Platform);
    } else if (inner.size() == 2 && equalsIgnoringCase(inner.back(), "Custom")) {
        file.condition = inner.front();
        placeByPrefix(file, stem, "Default", IniLayer::Custom);
    }
    return file;
}

} // namespace

std::vector<IniFile> layeredIniFiles(std::span<const SourceFile> files)
{
    std::vector<IniFile> layered;
    for (const SourceFile& file : files) {
        if (file.contents->format == Format::Ini)
            layered.push_back(layeredIniFile(file));
    }
    std::ranges::stable_sort(layered, {}, &IniFile::layer);
    return layered;
}

} // namespace propscope
