#include "oplane/ops.h"
