#include "core/targeting/text/JsonOutline.h"

#include <set>
#include <utility>

namespace propscope::targeting {
namespace {

/// A scene is far shallower.
constexpr std::size_t kDeepestOutline = 32;

struct OpenObject {
    Text key;
    std::set<std::string> keys;
};

std::string pathThrough(const std::vector<OpenObject>& objects)
{
    std::vector<Text> keys;
    for (const OpenObject& object : objects) {
        if (!object.key.empty())
            keys.push_back(object.key);
    }
    return joined(keys, ".");
}

std::size_t closingQuote(Text json, std::size_t opening)
{
    std::size_t i = opening + 1;
    while (i < json.size() && json[i] != '"')
        i += json[i] == '\\' ? 2 : 1;
    return i;
}

} // namespace

JsonOutline outlineOf(Text json)
{
    JsonOutline outline;
    std::vector<OpenObject> objects;
    Text lastString;
    for (std::size_t i = 0; i < json.size() && objects.size() < kDeepestOutline; ++i) {
        if (json[i] == '"') {
            const std::size_t end = closingQuote(json, i);
            lastString = json.substr(i + 1, end - i - 1);
            i = end;
        } else if (json[i] == '{') {
            objects.emplace_back();
        } else if (json[i] == '}' && !objects.empty()) {
            objects.pop_back();
        } else if (json[i] == ':' && !objects.empty()) {
            const Text key = std::exchange(lastString, {});
            objects.back().key = key;
            if (objects.size() == 1)
                outline.topKeys.push_back(key);
            if (!objects.back().keys.insert(lowered(key)).second && outline.repeatedField.empty())
                outline.repeatedField = pathThrough(objects);
        }
    }
    outline.openField = pathThrough(objects);
    return outline;
}

} // namespace propscope::targeting
