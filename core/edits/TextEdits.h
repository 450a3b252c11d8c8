#pragma once

#include "core/edits/Fix.h"
#include "core/model/Subject.h"

namespace propscope {

/// The fix that makes the edits in the sources' text. Edits of Blueprints give no text. Only a new setter needs the
/// `subject`, which is what it sets.
Fix fixFromEdits(Message message, std::vector<Edit> edits, const Subject* subject = nullptr);

/// The type in which a setter takes the property's value.
std::string parameterTypeFor(const Property& property);

/// Puts a `//` comment where it is read as being about the line.
TextEdit commentAbout(Location location, Text comment);

} // namespace propscope
