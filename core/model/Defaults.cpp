#include "core/model/Defaults.h"

namespace propscope {

StoredDefault storedDefault(const Type& type, Text property, Text component)
{
    const Type* unread = nullptr;
    for (const Type* blueprint = &type; blueprint && blueprint->isBlueprint(); blueprint = blueprint->parent) {
        if (blueprint->decl->defaults.empty() && !unread)
            unread = blueprint;
        for (const ObjectDefaults& object : blueprint->decl->defaults) {
            const bool isWanted = equalsIgnoringCase(object.component, component);
            if (const Value* value = isWanted ? valueNamed(object.values, property) : nullptr)
                return {value, blueprint, unread};
        }
    }
    return {.unread = unread};
}

} // namespace propscope
