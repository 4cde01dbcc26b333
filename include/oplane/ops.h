#ifndef OPLANE_OPS_H
#define OPLANE_OPS_H
#endif
