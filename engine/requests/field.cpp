#include "engine/requests/field.h"

namespace arenascope {

Field::Access textAt(std::string& target) {
    return {[&target](const std::string& text) -> Status {
                if (text.empty())
                    return invalid("the value is empty");
                target = text;
                return {};
            },
            [&target] { return Words{target}; }};
}

Field::Access textsAt(Words& target) {
    return {[&target](const std::string& text) {
                target.push_back(text);
                return Status();
            },
            [&target] { return target; }};
}

Field::Access switchAt(bool& target, bool whenGiven) {
    return {[&target, whenGiven](const std::string&) {
                target = whenGiven;
                return Status();
            },
            [&target, whenGiven] { return Words(target == whenGiven ? 1 : 0); }};
}

} // namespace arenascope
