#include "ui/widgets/Signature.h"

namespace propscope::ui {

std::string withoutObjectPaths(Text spelling)
{
    std::string shown;
    for (std::size_t slash = spelling.find('/'); slash != Text::npos; slash = spelling.find('/')) {
        shown += spelling.substr(0, slash);
        spelling.remove_prefix(slash);
        spelling.remove_prefix(spelling.substr(0, spelling.find_first_of("<>,*")).find_last_of("/.") + 1);
    }
    return shown.append(spelling);
}

std::string parameterListOf(const FunctionDecl& function)
{
    std::vector<std::string> parameters;
    for (const Parameter& parameter : function.parameters) {
        parameters.push_back(concat(parameter.passing == Passing::ConstReference ? "const " : "",
                                    withoutObjectPaths(parameter.type), parameter.passing == Passing::Value ? "" : "&",
                                    parameter.name.empty() ? "" : " ", parameter.name));
    }
    return concat("(", joined(parameters, ", "), ")");
}

std::string signatureOf(const FunctionDecl& function)
{
    return concat(function.returnType.empty() ? "void" : withoutObjectPaths(function.returnType), " ", function.name,
                  parameterListOf(function));
}

} // namespace propscope::ui
