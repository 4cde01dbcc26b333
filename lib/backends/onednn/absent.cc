// For builds without oneDNN.
#include "backends/onednn/conv.h"

namespace opl::onednn {

Owned<cpu::Convolver> MakeConvolver(const ConvPass& /*pass*/,
                                    const cpu::ConvolverSites& /*sites*/) {
  return nullptr;
}

Owned<Kernel> MakeFilterGrad(const FilterGradPass& /*pass*/, Isa /*isa*/,
                             const Workers& /*workers*/) {
  return nullptr;
}

}  // namespace opl::onednn
