#include "core/questions/question.h"

namespace dominoscope {

const Question& tilingQuestion();
const Question& countingQuestion();
const Question& anyLengthQuestion();
const Question& leftCellQuestion();
const Question& packingQuestion();
const Question& blockingQuestion();
const Question& jammingQuestion();
const Question& mixingQuestion();
const Question& sizesQuestion();
const Question& forcingQuestion();
const Question& flippingQuestion();
const Question& paintingQuestion();
const Question& castleQuestion();
const Question& ownQuestion();

const std::vector<const Question*>& questions() {
    static const std::vector kAll{&tilingQuestion(),  &countingQuestion(), &anyLengthQuestion(), &leftCellQuestion(),
                                  &packingQuestion(), &blockingQuestion(), &jammingQuestion(),   &mixingQuestion(),
                                  &sizesQuestion(),   &forcingQuestion(),  &flippingQuestion(),  &paintingQuestion(),
                                  &castleQuestion(),  &ownQuestion()};
    return kAll;
}

} // namespace dominoscope
