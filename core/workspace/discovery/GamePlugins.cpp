#include "core/workspace/discovery/GamePlugins.h"

#include "core/workspace/discovery/FileSystem.h"

#include <set>

namespace propscope {

void markGamesOwnPlugins(std::span<SourceFile> files, std::span<const Descriptor> descriptors, const QString& root)
{
    std::set<std::string, std::less<>> names;
    for (const Descriptor& plugin : descriptors) {
        const auto holdsPlugin = [&](const Descriptor& game) {
            return !game.isPlugin && isWithin(plugin.path, game.folder());
        };
        if (plugin.isPlugin && !plugin.isDistributed && plugin.folder() != root &&
            std::ranges::any_of(descriptors, holdsPlugin))
            names.insert(plugin.name());
    }
    for (SourceFile& file : files)
        file.isGamesOwnPlugin = names.contains(file.plugin);
}

} // namespace propscope
