#include "core/questions/question.h"

namespace dominoscope {

const Question& tilingQuestion();
const Question& countingQuestion();
const Question& leftCellQuestion();
const Question& forcingQuestion();
const Question& flippingQuestion();
const Question& paintingQuestion();
const Question& castleQuestion();
const Question& ownQuestion();

const std::vector<const Question*>& questions() {
    static const std::vector kAll{&tilingQuestion(),   &countingQuestion(), &leftCellQuestion(), &forcingQuestion(),
                                  &flippingQuestion(), &paintingQuestion(), &castleQuestion(),   &ownQuestion()};
    return kAll;
}

} // namespace dominoscope
