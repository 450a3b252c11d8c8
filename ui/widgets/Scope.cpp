#include "ui/widgets/Scope.h"

#include "core/base/QtText.h"

namespace propscope::ui {

Scope Scope::of(const Type& type)
{
    return {.title = toQString(type.name()), .types = {&type}, .isOneType = true, .about = &type};
}

} // namespace propscope::ui
